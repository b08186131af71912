{
- knows("won-1"):
  Ottoline: I have brought you a nail. For the rosette. You will want to put it by the dresser, and the plaster there needs a long one. #give
  Ottoline: Eleven years I have carried that thing home. I did not know what to do with the wing.
- knows("second-1"):
  Ottoline: Second. I have come to say that it is respectable, in case nobody here has the vocabulary. #nod
  Ottoline: I was second for six years, to someone very annoying.
- knows("third-1"):
  Ottoline: Beaten by a saucepan. So was I, my first year, and I have had the records destroyed. #fold
  Ottoline: Your cards were not bad. They were merely in the order in which you thought of them.
- else:
  Ottoline: You did not come. I won, and it was like clapping with one wing. #fold
  Ottoline: They had put out a stool for you. I had to look at it all evening.
}
She walks round the cauldron, and lays a feather in the dent on its left side. It fits.
Ottoline: Fourteen years old. I was told to let it cool first.
Ottoline: Yes. Nine years at this pot, and then she went off to teach winters in town, and got you.
Ottoline: The solicitor wrote to say that I was not mentioned. It was a very clear letter. I have had it framed. #quiet
Ottoline: The Regatta is in six days. It will be wet.
