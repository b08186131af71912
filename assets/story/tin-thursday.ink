Tin: Keeper! Sir Tinsel, reporting. What day is it? #bow
You tell him.
Tin: Ah. Good. Not Thursday, then, or not so as to matter. I like to have warning.
Tin: Forty years I rode up that mountain, every Thursday at ten. “Come forth, worm,” I would say, and he would come forth. We fought until one. Then an hour for sandwiches, back to back, and on again until the light went. #nod
Tin: Two thousand and eighty engagements, and every one a draw. He had my left ear in the wet summer. I have a piece of his tail at home, keeping a door open.
Tin: Then the surgeon had a word with my knees, and I understand that somebody had a word with his chest. We were each given a clock.
Tin: And now I wake on a Thursday, and I have my greaves on before I remember. So I stand in the garden. #quiet
Tin: There has been a card. It is scorched at one corner. It says “Tea?”
Tin: I have read it forty times, and I cannot find the trap. #dither
