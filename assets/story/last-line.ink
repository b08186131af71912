Mayor: One last item, keeper, and then I can take off the chain. It was in the box with the iron ladle. It says, “Afterwards.” #give
You will have noticed that there is no line five. There never was. Old Godwit left it blank for me, and I was furious. #letter
Whatever you put in last, that was it. Do not write it down. Somebody will be along after you. #letter
{
- knows("ended-plant"):
  Mayor: It’s burning green at the edges this year. There’s a smell of cut stems all down the lane, and my wife’s geranium has come out. #cheer
- knows("ended-animal"):
  Mayor: It purrs, this year. Have you heard? People are carrying it home in their lanterns, and it’s going round three times before it settles. #cheer
- knows("ended-mineral"):
  Mayor: Steady as a doorstep, this year. The wind’s had two goes at it and gone home. Miss Vane looked at it for some time, and said, “Well, it was the best one.” #nod
- knows("ended-liquid"):
  Mayor: It’s a blue one, this year, and it ripples. Captain Finn has been asked twice to stop taking soundings. #cheer
- knows("ended-fungus"):
  Mayor: It’s come up in a ring, this year. Dozens of little ones. We’ve never had the whole village lit so quickly. #cheer
- else:
  Mayor: It’s Miss Vane’s flame this year, strictly. Very even. But there’s always next year; I have it in the diary. #nod
}
There is a little more, on the back.
The cat is called Bishop. He has been fed, whatever he tells you. #letter
Mayor: Nothing about me? No. No, quite right. #dither
Tell Brock it was a good speech. #letter
