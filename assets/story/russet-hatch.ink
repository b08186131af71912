{ knows("russet-speaks"):
  Russet: Five o’clock. Hatch goes up. “Anything for me?” And I said, “Yes.” #nod
  Russet: And then I’d nothing in my paws, because I’d left it at home on purpose, so I had to just stand there and be it.
  Russet: I said about the eyebrows. I said about the whist. I don’t think there were any verbs.
  Russet: And she went away! And I thought, well, that’s the coast for me. And she came back with the flour bin, and put her arm in up to the shoulder, and there’s an envelope. Three years old! She couldn’t post it, could she? I’m the post! #cheer
  { knows("sweetheart-russet"):
    Russet: I told her about you. She’s walking out with the miller. We laughed till the rolls burnt, and swapped, for keepsakes.
  - else:
    Russet: Hers has got “orbs” in it too.
  }
  Russet: The round was fifty minutes late. First time ever. Professor Quill’s written to the Postmaster, and I had to deliver that as well. They’ve given the good bicycle to Nigel. #droop
  Russet: Look after these, would you? We can’t have them in the house. We keep reading them out. #give
- else:
  Russet: I sat down. On the weir. It’s quite something, isn’t it? You go down, and then you just stay there. #nod
  Russet: Drank your stuff, and waited for it to go off. And it was nice. It was like thinking about a holiday I’d had. I thought, I hope she’s happy, and I hope she’s done the seeded ones today. And that was all there was in the bag.
  Russet: So I wrote “Gone away” on it, which is the correct endorsement, and folded it into a boat. #quiet
  Russet: Finn brought it back. He thought it was a wreck.
  Russet: Next morning, hatch goes up, “Anything for me?” And I said no, and it was true! And we had a chat! She looked at me a bit long, at the end. She’d her hand on the flour bin, I don’t know why.
  Russet: I keep walking in circles, I’m that light on one side. I’ve noticed all sorts. You’ve got a nice door. #dither
  Russet: Here. It’s dried out. Don’t unfold it, there’s orbs. #give
}
