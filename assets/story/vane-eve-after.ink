{
- knows("won-4"):
  Ottoline: I always thought that she had left the shop to the wrong one of us. It is very restful to be mistaken. #bow
- knows("second-4"):
  Ottoline: I have the rosette and you have the shop, and I find that I have stopped doing the subtraction. #nod
- knows("third-4"):
  Ottoline: Third, and the whole village is warm regardless. The rest is only arithmetic, and I can teach you that. #nod
- else:
  Ottoline: You stayed at home, so I lit it. I said that it was from the shop. It was, if one goes back far enough. #fold
}
{ knows("bottles-sent"):
  Ottoline: I have brought one back. The last. There is some left, and it seems a waste. #give
- else:
  You open the panel by the stairs. She reads for a long time. She starts at the top left.
  Ottoline: You knew on Wednesday. You let me stand here and talk about ginger. #stamp
  Ottoline: I brewed the best potion of my life tonight, and I could not have. I shall be angry about it for years. Thank you. #quiet
  She takes down the last bottle.
}
You find two cups.
Ottoline: “Keep it exactly as it was.” I should have, too. I should have put back the salt. #sip
Ottoline: It is a little flat. Too much horehound.
Ottoline: I have been thinking of making something that might not work. I shall call on Thursday. Have the kettle on.
