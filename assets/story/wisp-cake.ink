{ knows("wisp-stays"):
  Wisp: He had three slices! And then he was sick in the millrace, and then he had another! #cheer
  Wisp: He said, “Who made it?” and his mother said, “The cold patch, dear,” and he came and said thank you to the stairs. It was the wrong stair, but I moved.
  Wisp: There was a sort of door, for a moment, when they lit the candles. Over by the flour chute. It was ajar, and I thought I could hear goats. #quiet
  Wisp: And I thought, that’s not Nell’s cake, though. And it closed again, quite politely.
  Wisp: I expect she’ll wait. She’ll be cross. She’ll have her arms folded, and be ninety.
  Wisp: Only he wants one shaped like a pig next year, and there’s a baby coming in June, and nobody in that family can do a sponge. #nod
  { knows("cinder-1"):
    Wisp: Cinder cried on the first one, and it caught fire.
  }
  Wisp: I made you the ghost of it. It won’t go stale. #give
- else:
  Wisp: Their ears moved. All of them, right round the table. Alfie gave his to the dog. #nod
  Wisp: But his grandmother put down her fork, and said, “That’s what Gran was always trying to make.” Every year, in secret, and throwing it to the goats. She never could get it. She didn’t know about the rind.
  Wisp: So I wrote it in the flour on the table. And then I noticed that my sleeves had come down. #quiet
  Wisp: There’s a door now, by the flour chute. It’s just there, like any door. Somebody behind it keeps saying, “Is it ready yet?”
  Wisp: I’ve said after the winter. I’d like to see the snow go through me once more, and I’ve things on order with you. She’s waited this long, and she’s got the goats.
  { knows("luna-1"):
    Wisp: I asked Madame Luna what it’s like. She said she can’t see, but that I’m laughing when I go in.
  }
  Wisp: Don’t look like that. I’m the only person I know who’s finished something. #cheer
  Wisp: I saved a pip. It takes years, a lemon. You’ll have to tell me how it… well. You’ll see how it comes out. #give
}
