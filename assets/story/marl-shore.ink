{ knows("marl-surfaces"):
  Marl: Went through. Ten past six. Tide was out, thank you. #nod
  Marl: Not brown.
  He turns his helmet round a few times.
  Marl: No rail. Goes right to the edge, and then there’s more behind that. Dead level, whole way. Put the bubble on it to check. #quiet
  Marl: Stood there till it came in and got my boots. Stood there till it went out and gave them back.
  Marl: Can’t get the old picture now. Tried. Had a little door in the side, mine did, for the man. #droop
  Marl: Woke up next day, didn’t know which way to face. Faced the wardrobe for a bit. Then there’s a knock, and it’s four hundred mushrooms with buckets, asking is this the way to the beach.
  Marl: Used the passing places. Every one. Worked perfect. #cheer
  { knows("bramble-1"):
    Marl: Granny Bramble’s been down in a barrow. Said it wanted less salt.
  }
  Marl: Built this while I was there. Bad material. Enjoyed it. #give
- else:
  Marl: Built the bench. Oak. Faces the chalk. #nod
  Marl: Faced the chalk with tile, and put a brass plate. Says “Sea, 1 ft.”
  Marl: Go down after tea. Wall’s cold when it’s in, dry when it’s out. Got so I can tell a spring tide through my back. Storm on Friday, whole tunnel hummed. B flat. Don’t suppose anyone on top’s ever heard that. Too busy looking.
  Marl: Some say it’s not finished. Cousin said so. Said, thirty-one years, for a hole. #fold
  Marl: Might be right. Thought about that Saturday, most of the night. Pick’s still there, on a hook. Keep it oiled. #quiet
  Marl: Little crab got in, through the drain. Had a look at me. Been there, he has. Didn’t go on about it.
  { knows("wisp-1"):
    Marl: Wisp comes and sits. Could go through and look, easy. Never has. Manners.
  }
  Marl: Made a small one first, to test the joints. Shell’s the uncle’s. Don’t need it now. #give
}
