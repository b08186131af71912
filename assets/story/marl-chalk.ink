Marl: Still sitting. Came up for a cushion. #nod
Marl: One foot of chalk. Could do it with a teaspoon. Can hear it plain, other side. Comes up, has a think, goes back. Never misses.
Marl: Took the pick up Monday. Put it down again. Tuesday, oiled it.
{
- knows("finn-sails"):
  Marl: Finn’s been. Started telling me. Had to ask him to stop. #refuse
- else:
  Marl: Asked Finn what it’s like. Went on for an hour. Don’t think he knows.
}
Marl: Thing is. Got up every day for thirty-one years, knew which way to face.
Marl: And got a picture of it. Built it up, evenings. Sort of a big brown cistern, with a rail round. Know it’s wrong. Fond of it, though. Goes, the minute the chalk does. #quiet
Marl: Other hand, it’s a tunnel. Tunnel that doesn’t come out’s a hole.
Marl: Done the sums both ways. Come out level. Never had that. #dither
Marl: Will order some luck, for the tide. Put a stone in last, I’ll take it as a go. Anything else, I’ll build a bench. Don’t tell me which is right. Just do good work.
