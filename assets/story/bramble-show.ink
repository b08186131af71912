{ knows("bramble-plain"):
  Bramble: Second! #cheer
  Bramble: To a marrow and ginger! By a man! There was nobody ahead of us to get their mouths ready, you see.
  Bramble: Well, I looked at Damaris, and she looked at me, and she said, “Oh, surely not again,” and we laughed till we rolled up. They had to bowl us out of the tent.
  Bramble: She stirred it herself, on a stool, with me holding her apron strings. And it set. She kept tipping the jar to show people. She showed the doctor. #nod
  Bramble: She never did get to put her something in. She says she’s forgotten what it was going to be. She hasn’t. #quiet
  Bramble: She’s moved into my back bedroom, with all the blue rosettes. Says it’s like being at the bottom of a lovely pond, and that I never could hang things straight.
  { knows("bogsworth-1"):
    Bramble: That frog sent grapes. With a crest on each one.
  }
  Bramble: That’s the jar. Don’t eat it, and don’t stand there not eating, either. Have a bun. #give
- else:
  Bramble: First. #fold
  Bramble: She tasted your bottle, and tipped in the lot, and then a whole spoon of pepper out of her dressing gown. Pepper! She’s wanted to since she was nine. Mother wouldn’t have it.
  Bramble: It didn’t set. You could have posted it through a keyhole. And the judge had a spoon, and had to be helped to a chair, and he’d had nothing before it at all.
  Bramble: It’s better than mine, dear. I had some in the night, to be sure. All those years she was changing lids, and she’d that in her. #quiet
  Bramble: I don’t know who to be cross with. I’ve tried the cat.
  Bramble: She has the cup in bed with her. She says, “We won, Bram,” and I say, “You did,” and it’s true, and it goes down like a plum stone. I’d not have missed it. #nod
  { knows("cinder-1"):
    Bramble: Young Cinder’s asked for the recipe. I said to ask the cook.
  }
  Bramble: They gave us a little one each. I’ve nowhere red would go. #give
}
