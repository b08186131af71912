Hazel: The washing line! Six feet! I could see right into Granny Bramble’s peg bag! #cheer
Hazel: And then a funny thing. I had my eyes shut for a bit, resting them, and I felt her pull. Upward. Like a dog at a gate.
Hazel: She’s not frightened at all, is she?
The broom leans against her leg.
Hazel: Four years she’s been shaking and hiding under things, so that I’d have something to tell people. #quiet
{ knows("button-1"):
  Hazel: Button asked me what the top of a tree’s like. I said it was overrated. I said that to a child.
}
Hazel: So there’s the Cup. I could do it. I’d be sick, but it’s mostly over fields. Or I could go into that clubhouse, under Gran’s portrait, and say that I like hedges. I do like hedges. They stop at four feet.
Hazel: I can’t tell which I’m more scared of, and I’ve tried eeny meeny. #dither
Hazel: I’ll come in for some courage. Make it a big one and I’ll fly. Make it a little one, and it’ll just about get me through a sentence.
