{ knows("luna-sees"):
  Luna: It is the lantern by your door. #quiet
  Luna: Sixty years I have been going toward it like a bride to a volcano, and it is a shop light. It wants a wipe.
  Luna: I do not fly into it. I sit under it. There is a bench, which you will buy in April. I am extremely old, and somebody is bringing me a cup of something, and the otter is talking. That is all that it ever was. It is the place where I am most often going to be.
  Luna: And at the end of it, a long way on, there is an evening when I do not come. You leave it lit anyway. I thought that was nice. #nod
  Luna: So now I know everything. The pump is a pump again. I did feel that go. #droop
  Luna: But I have bought a very green banana.
  { knows("quill-saves"):
    Luna: I have not told the Professor how his book ends. It is the hardest work that I have ever done.
  }
  Luna: Here is its twin. You were going to admire it. #give
- else:
  Luna: Fog! Lovely, thick, ignorant fog! I drank it off, and looked, and even the lamp has gone! #cheer
  Luna: It may be tonight. It may be a house fire, or a lighthouse, or somebody’s birthday. I lie awake. I have had palpitations, and I have taken up the accordion, in case there is not much time.
  Luna: And it is spreading. Yesterday the otter began a story, and I did not know how it ended. It ended badly, and went on too long. I was riveted.
  Luna: I have had to give three people their money back. The Pennywort girl asked whom she would marry, and I said, “Goodness, I wonder!” I may have to get a job. #dither
  Luna: Some nights I would give anything to have looked. I go and stand by your door, then, I do not know why. It is a restful sort of light. #quiet
  { knows("wisp-1"):
    Luna: The ghost said “Boo” on Sunday, and I screamed. We were both so pleased.
  }
  Luna: Take the ball. I have knitted it a cosy. Is that a good present? I have no idea! #give
}
