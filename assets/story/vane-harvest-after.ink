{
- knows("won-3"):
  Ottoline: I clapped. It was a reflex. If Upper Tallow asks, I was killing a wasp. #fold
  Ottoline: And I apologise for the dance. I hope that the tuba can be mended.
- knows("second-3"):
  Ottoline: I had to use the good thermometer. I thought you would like to know. It has not been out of its case since she retired. #nod
- knows("third-3"):
  Ottoline: You spent a good card on a middling potion, and I have been lying awake rearranging it. #stamp
  Ottoline: That pot pulls a little to the sweet. Allow for it.
- else:
  Ottoline: You missed the dance. So did I, but I had the manners to do it in person. #fold
}
Ottoline: I gather that some post came.
She looks at the four pieces, laid edge to edge on the counter. They make a page with a jam jar missing.
Ottoline: We shall both be brewing that, on the Eve. It is the last brief. It always has been, only nobody had it written down.
Ottoline: I know what I shall put in last. I have known for eleven years.
Ottoline: You did not unfold the card. I can tell by the crease. #quiet
Ottoline: You are either very honourable or not at all curious, and I cannot think which she would have minded more.
