Bogsworth: One had better get it over with, since you are bound to hear. Yes. One was a prince. #bow
Bogsworth: There was a christening, a fairy was left off a list, the usual thing. And at twenty, there one was, in a ditch, with a fly going by. And one thought: oh, how delicious. And nobody wants me to open anything.
Bogsworth: Eleven perfect years. Then some well-meaning girl came along with her lips. #stamp
Bogsworth: One gave it a month. Do you know what they do at court, my dear fellow? They stand. In trousers. One was dry from morning to night.
Bogsworth: So one looked up the fairy, and was frightfully rude to her until she obliged. #nod
Bogsworth: Mama took it very well. She said, “We shall not speak of it,” and has written every Monday since, not speaking of it, on both sides of the paper.
Bogsworth: One uses them to line the larder. One reads them first, naturally. Twice, if it is raining. She does a rather good Archbishop. #quiet
