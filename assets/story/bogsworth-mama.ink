{ knows("bogsworth-invites"):
  Bogsworth: She came! With nineteen trunks! She went to see the fairy on the way, and did not even have to be rude. She says that she merely gave an opinion of the curtains. #cheer
  Bogsworth: She has taken the pad next door. She looks well in green. She has left the stick on the bank, my dear fellow; she can do four feet from a sitting start.
  Bogsworth: She has also reorganised the lily council, moved one’s larder, and found what it was lined with. #dither
  Bogsworth: She read them all through, and corrected a date. Then she sat under a leaf for some time.
  Bogsworth: One has not had a quiet moment since. One used to have nothing else. And the kingdom has gone to cousin Rupert, who collects spoons. #quiet
  { knows("tin-1"):
    Bogsworth: Sir Tinsel keeps trying to kneel to her, and going in.
  }
  Bogsworth: She asks if you would mind keeping this. It slides off. #give
- else:
  Bogsworth: One has been up for a trial weekend. They have put a bath in the throne room. It has feet. #bow
  Bogsworth: One sat in it beside her, and received the ambassador of somewhere. He did not know where to look. Mama said, “My son, the frog,” in the voice that she keeps for declaring war, and he bowed to the soap.
  Bogsworth: She has never said it before, you know. Either half. #quiet
  Bogsworth: In the evenings she does the Archbishop. It is even better with the face.
  Bogsworth: So it is to be November to March. One will miss the long sleep under the ice, with the whole pond breathing once an hour. There is nothing like it, and one shall be awake, eating flies off a doily. #droop
  { knows("wisp-1"):
    Bogsworth: Wisp has promised to haunt one’s pad, so that it looks lived in.
  }
  Bogsworth: The plumber made a model first. Do have it. #give
}
