Cinder: So he ate the scone, and went quiet, and then he asked where the gold was, and I said that tin’s a metal. #dither
Cinder: And he didn’t roar or anything. He just sort of patted about till he found my head. And he said, “There have been Scorches on this mountain for nine hundred years, and people have always been able to rely on us to be dreadful.”
Cinder: And then he took another scone for the stairs. #quiet
Cinder: Miss Rudd says I can be a proper apprentice. With a hat. But it’s four in the morning, six days, so I’d have to hand in my logbook. And then there’s no dragon. There’s just a mountain.
{ knows("tin-1"):
  Cinder: Sir Tinsel says a village goes slack without something to look up at.
}
Cinder: Or I could qualify, and do the terror, and only bake at weekends. I’d never get really good. But he’d hear the bell go, and know it was me.
Cinder: He wants a cake from me, so I’ve got to go up anyway. What do I say?
* [Take the hat. #cinder-bakes]
  Cinder: Right. Yes. I’ll put it in the icing, so I can’t back out. #nod
* [Keep the mountain. #cinder-raids]
  Cinder: Right. Yes. I’m quite good at Looming, actually, if there’s a window. #nod
-
