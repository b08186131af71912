{ knows("bottles-sent"):
  Ottoline: A mole came with a barrow. I have not slept since Wednesday. I have been putting them in order. #droop
  Ottoline: They were in order.
  Ottoline: I had changed my honey. Nobody noticed, in the whole of Upper Tallow. One week, because of the floods. #quiet
  Ottoline: It was a wicked thing to do to a competitor. My wing shakes. I shall get my scores tomorrow, but I shall have to hold the spoon with both.
  Ottoline: If you had kept them from me for one more day, I should never have forgiven you. So there was no right thing to do. I hope that is a comfort.
- else:
  Ottoline: I have slept nine hours, and ironed my filter papers. I have never been so ready for anything. #nod
  She is standing with her back against the panelling by the stairs. Something behind it clinks.
  Ottoline: You have mice. In glass slippers, by the sound.
  Ottoline: I used to think that if I won often enough, she would have to come over and say what was wrong with it. Eleven years. She never found a thing. #quiet
  Ottoline: You look as if you had swallowed a cork. Is it nerves? Chew some ginger.
}
{
- knows("won-1") and knows("won-2") and knows("won-3"):
  Ottoline: You have had three off me. I have started a notebook about you. It is not flattering, but it is long.
- knows("won-3"):
  Ottoline: You beat me last week. I should like to see if you meant it.
- else:
  Ottoline: You have one evening left in which to astonish me.
}
Ottoline: Bring everything you know. If you go gently with me, I shall notice. #bow
