Bogsworth: One said no, you will recall. Out loud. It was the finest moment of one’s life, and she said, “I see,” and got back into the coach. #fold
Russet: Post! Nothing for you, your lordship. I did look. I turned the bag inside out. #wave
Bogsworth: One did not ask.
Russet: You were sat on my boot, sir.
Bogsworth: No letter on Monday, you see. One had always wished that she would stop. #droop
Bogsworth: She had a stick, keeper. She has never had a stick. She stood at the edge of one’s mud in those absurd shoes, and she had brought her own cushion, and there was nowhere to put it down.
Bogsworth: One shall send her something of yours, with a note. One has got as far as “Dear Mama”. Either it goes on “come and live here”, and she gives up four hundred rooms. Or it is “I shall come for the winters”, and one misses the ice.
* [Ask her to the pond. #bogsworth-invites]
  Bogsworth: She will say that it is damp. She will be right. How does one spell “please”? #dither
* [Go to her for the winters. #bogsworth-returns]
  Bogsworth: As a frog, mind. They shall have to take one as one hops. #nod
-
