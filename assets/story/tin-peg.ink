{ knows("tin-loses"):
  Tin: Defeated again! Routed! Your luck held splendidly; I was dealt nothing but rubbish, and hardly had to lie at all. #cheer
  Tin: He has had a shelf put up for his winnings. I am four hundred matchsticks in debt, and he speaks of foreclosing on my horse.
  Tin: There was one moment. I had moved his peg along for a hand of nothing whatever, and he said, “You were always a rotten liar, Tinsel.” And I said, “I do not know what you mean.” And he said, “No. Your deal.” #quiet
  Tin: He may have been speaking of something else.
  Tin: I read him the newspaper afterwards. I tell him that it is because I like the sound of my own voice, and he finds that easy to credit.
  { knows("cinder-3"):
    Tin: There was a cake. It said “Worm’s Friend” on it. Nobody referred to this.
  }
  Tin: We have worn out the board. Accept it, with the thanks of the vanquished. Same time next Thursday! #give
- else:
  Tin: I said, “That is a two and a five, worm, and it makes seven, and you are as blind as a boot.” #fold
  Tin: He took the roof off the summer house. I had not thought that he had it in him. I went down all four hundred steps on my back, and it was like being thirty again.
  Tin: Then, nothing. No card. I stood in the garden. I had thought that I knew how long a Thursday was. #droop
  Tin: This morning an optician came down the mountain, rather fast, with his hat on fire. And after him, a card. It said, “Best of three.”
  Tin: He has had two cart wheels glazed. He looked at me through them for some time, and said, “Good God, you are old.” Then he beat me by one point. Fairly! I was livid! #cheer
  { knows("cinder-2"):
    Tin: He has also had a proper look at young Cinder’s scones, and wishes to know why nobody told him about the currants.
  }
  Tin: These are his reading pair. He threw them at me. I should like them kept somewhere honourable. #give
}
