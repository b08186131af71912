{ knows("quill-reads"):
  Quill: It was under my own table leg. I have fined myself ninety-one pounds, and had to eat my supper on a slope. #bow
  Quill: I began at dusk on Tuesday. There is a map.
  Quill: You will want my assessment. It is quite good. The middle sags, there is a comic uncle, and she uses “suddenly” on four consecutive pages. I have read perhaps three hundred better. #fold
  Quill: At twenty it would have changed my life. I could see the place where it would have done it. Page ninety. I went past like a man on a train, seeing a house he might have lived in. #quiet
  Quill: On Wednesday I had nothing to read. I sat. I heard the clock, which I had not known we had. Towards three I found that I had picked up a pen.
  Quill: It is only a page. There is a hill in it. #dither
  { knows("button-1"):
    Quill: I have lent the original to Button, who is the right age. I have not written down the date.
  }
  Quill: Here is the lectern copy of my page. Do not tell me what you think. #give
- else:
  Quill: It was under my own table leg. I have fined myself ninety-one pounds, and examined the outside. #bow
  Quill: Green cloth, as stated. A ring on the cover, where the leg was. It smells of apples. I held it for most of Tuesday, and it fell a little open, and I saw the word “meanwhile”.
  Quill: “Meanwhile”, keeper! So there are at least two things going on! #cheer
  Quill: I have had more pleasure from that word than from the whole of Pellew.
  Quill: I am aware that I am old, and that this is a wager with a poor record. One evening it will have been too late, and I shall not be notified. #quiet
  Quill: But I woke yesterday and thought, I might read it today. I intend to think so every day.
  { knows("marl-listens"):
    Quill: I mentioned it to Mr Deepdelve. He moved up on his bench.
  }
  Quill: I cannot have it in the house, naturally. Would you? I have tied it shut. I shall call, from time to time, to look at the spine. #give
}
