A flagstone lifts, is put to one side, and is dusted.
Marl: Deepdelve. Not stopping. Taking a bearing. #nod
He holds up a wet thumb, although there is no wind.
Marl: Sea’s that way. Digging to it.
Marl: Thirty-one years so far. Started from Mother’s scullery. Brick lined, drained, passing places every furlong. Nobody’s passed.
Marl: Coach goes Tuesdays and Saturdays. Two hours. People tell me that. #fold
Marl: Had a shell, as a lad. Off an uncle. Put it to my ear, heard this noise. Thought, that’s a big thing, running that steady, and nobody maintaining it. Like to see how it’s done.
Marl: Can’t just turn up on a coach, though. Not to a thing like that. Got to have put the work in.
Marl: Professor says it’s only your own blood you hear, in a shell. Asked him how it got in the shell, then. Had no answer. #nod
He looks round the walls, and presses one.
Marl: She kept this up well. Damp in that corner’s deliberate. Will put your floor back.
