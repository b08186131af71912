{
- knows("won-2"):
  Ottoline: That last potion was put together backwards, and it worked. She used to do that. I used to go and shout in the woodshed. #stamp
  Ottoline: Is it still there? I may want it on the way out.
- knows("second-2"):
  Ottoline: You were thinking, yesterday. I could hear it from my pot. I have come to ask you to go on with it. #nod
- knows("third-2"):
  Ottoline: I have come for my towel. You may keep it, it is a spare. But I have come for it. #fold
  Ottoline: Try the same cards in another order, some evening. That is not kindness. It is arithmetic.
- else:
  Ottoline: I won a regatta yesterday against an amateur and some ducks. I hope that you had a restful day. #fold
}
{ knows("pieces-shown"):
  Ottoline: You showed me yours, so I owe you something. I dislike owing.
- else:
  Ottoline: You keep your jar where it is, so I shall tell you something for nothing. It will annoy you more.
}
Ottoline: I came here at twelve, with a cough. She made me a linctus, and I asked how much horehound was in it. She said, “Enough.”
Ottoline: I came back the next day with my mother’s scales.
Ottoline: I only meant to find out how much enough was. I was here for nine years. #quiet
Ottoline: It is four and a half grams, by the way. Except when it wasn’t.
