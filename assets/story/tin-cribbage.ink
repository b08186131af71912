Tin: Report on the second tea. Weather: discussed. Casualties: one cup. He then produced a board with holes in it, and I thought, at last, a weapon. It is called cribbage. #bow
Tin: The beast has won nine games running. He lays down a two and a five, and says, “Fifteen.”
Cinder: Sorry, I wasn’t listening, I was just by the door. He can’t see the spots, Sir Tinsel. He hasn’t for ages. He called me Auntie on Sunday. Please don’t say I said. #dither
Tin: I know, child. I have known since he toasted the tea cosy.
Tin: He says a number, and looks at me with his chin up. And I say, “Curse you,” and move his peg. He has not been so happy since he burnt Chipping Parva. #quiet
Tin: But in forty years I never once gave him an inch. It was all that I had to give him, not giving it.
Tin: I shall be ordering luck. Counsel me on which kind.
* [Go on losing. #tin-loses]
  Tin: A rearguard action. It will need luck, to lose every time and be believed. #nod
* [Count his cards aloud. #tin-counts]
  Tin: A frontal assault. I shall wear the thick helmet. #nod
-
