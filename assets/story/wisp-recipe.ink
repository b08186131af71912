Wisp: It was for Nell. She was going to be six. I’d done the lemons, and I went up to the loft for more flour, and there was a board that I always stepped over… #quiet
Wisp: It’s all right. It was very quick, and I was thinking about icing.
Wisp: She never had a birthday cake after. She wouldn’t. I was on the landing the whole time, and I didn’t know why that little girl made me so…
{ knows("quill-1"):
  Wisp: The Professor looked her up for me. She lived to ninety and kept goats. And there’s a great-grandson, Alfie, and he’s five and a lot.
- else:
  Wisp: She lived to ninety and kept goats. There’s a great-grandson, Alfie, and he’s five and a lot.
}
Wisp: Cinder will do the oven. But Nell liked it sharp. Sharp enough to make your ears move. And Alfie likes it sweet; he’s an ordinary sort of boy.
Wisp: If I make hers, that’s it finished, I think. I’d get to find out what’s next. I do wonder. I’m a little bit tired. #droop
Wisp: And if I make his, it’s a different cake. So I’d still be in the middle of something.
Wisp: I never could judge sugar. Would you?
