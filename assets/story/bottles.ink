Marl: Was under your back wall. Passing. Wall’s hollow. Thought you’d want it looked at. #nod
He leans on the panelling by the stairs, and it opens.
Marl: Cupboard. Five hundred and seventy-two bottles. Counted. All empty, all the same.
They are all Vane’s Everyday Tonic, Upper Tallow. There is one for every week of eleven years, and each label has been written on.
Correct. #letter
Correct. #letter
She has changed her honey. #letter
Too much horehound. Is she sleeping? #letter
Marl: Sent a boy for them, Fridays. Boy’s got children now. They go.
Better than mine. #letter
Better than mine. Must tell her. #letter
Marl: That one’s six years back. Next one says “Correct.” #quiet
The last is two thirds full.
Do not leave her the shop. She would keep it exactly as it was, and never make anything again. #letter
Marl: Got a barrow outside. Could be in Tallow by dinner. Or it keeps. She’s a contest to get through.
* [Take them to her now. #bottles-sent]
  Marl: Right. Will go slow over the bridge.
* [Wait until after the Eve. #bottles-kept]
  Marl: Right. Kept this long. Will oil the hinge.
-
