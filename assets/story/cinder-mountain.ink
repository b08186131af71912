{ knows("cinder-bakes"):
  Cinder: I told him! I put it in the icing, but he couldn’t read it, so I had to say it anyway, and then he ate it. #nod
  Cinder: He said, “Are the other bakers afraid of you?” And I said Mr Dunn at Tallow did go a bit white when he saw my lamination. And he said, “Good. Ruin him.”
  Cinder: He’s telling everyone I’m the terror of every bakery in the valley! #cheer
  Cinder: They took the dragon bell down on Monday, though. There’s no call for it. The Mayor’s having it made into a planter. I flew Grandad past, and he asked why they weren’t ringing, and I said they were too scared. #quiet
  Cinder: I’ve got the hat. It’s asbestos.
  { knows("russet-speaks"):
    Cinder: And I get the ovens to myself from five till ten past, because Miss Rudd has to see about the post.
  }
  Cinder: This is my first one that was golden on purpose. I’ve had it varnished. #give
- else:
  Cinder: Did you hear it? Tuesday? That was me! They rang the bell and everything! #cheer
  Cinder: I came in low over the church, and did the roar, and everyone ran about. They were so good. Granny Bramble fainted twice, so the people at the back could see. And then I laid waste to the green with buns.
  Cinder: Two hundred. Still warm. One broke a cucumber frame, so that’s Property.
  Cinder: Grandad had his chair carried out on the ledge. He couldn’t see it, but he counted the screams, and he had to blow his nose, and we lost some gorse. #nod
  Cinder: Miss Rudd’s given the hat to a boy called Colin. He’s all right. He’ll be better than me by summer, doing it every day. I go and look through the hatch sometimes. #quiet
  { knows("tin-2"):
    Cinder: Sir Tinsel’s training up a niece to fight me. We’ve said Wednesdays.
  }
  Cinder: This is some of my hoard. It’s currant. Tremble! #give
}
