{ knows("hazel-flies"):
  Hazel: Last! By fifty minutes! They’d taken down the tent! #cheer
  Hazel: I screamed as far as the mill, and then I ran out, and you have to breathe in some time. And my eyes came open with it.
  Hazel: Did you know that the whole valley’s the shape of a sleeping dog? We live in the ear.
  { knows("finn-1"):
    Hazel: I saw Finn’s river, all of it. I shan’t tell him. It looks like something dropped off a sewing table.
  }
  Hazel: I hated it, you know. I want that understood. I hated every second, and we’re going again on Sunday, because you should have felt her. She went through that cloud like a puppy through a hedge. #nod
  Hazel: I’ll be frightened every Sunday for the rest of my life. Still, it’s only one day in seven. It used to be all of them.
  Hazel: They give you a spoon for coming last. You have it. I can’t look at it without needing to sit down. #give
- else:
  Hazel: I said it! In the clubhouse, on a chair. Well, beside a chair. #cheer
  Hazel: I said, “I am a hedge witch, and I would like to stay with the hedge.” And it went all quiet, and old Mrs Nightshade said, “Oh, thank heaven, so would I,” and now there’s five of us. We have sandwiches.
  Hazel: Mabel’s gone to the Pennywort girl. Fourteen, no imagination. They won by a mile and a half. #nod
  Hazel: I watched from the stile. She did that little wiggle at the turn, that she used to do for Gran. She never did it for me. Well, she couldn’t, in a kitchen. #quiet
  Hazel: I keep putting her saucer out.
  { knows("marl-1"):
    Hazel: Marl says that the ground’s very underrated, and he’s been on both sides of it.
  }
  Hazel: These were my flying boots. Not a mark on them! I’ve put something in them that’ll like being low down. #give
}
