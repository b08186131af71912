Quill: I have compared the blot with some eleven thousand others, and there is no doubt. The loop, the spatter, the faint impression of a beak. #fold
Quill: It was my first week. I remember thinking that I would save it until I had finished the rest. As one does the cherry.
Quill: I have sent that borrower seven hundred and twenty notices. Some were quite wounding. #droop
{ knows("luna-1"):
  Quill: Madame Luna has been giving me a particular look since before you were born. I took it for a squint.
}
Quill: It will be somewhere in my rooms. With luck, which I shall order in the usual way, I shall have it by the weekend. And so a question arises, on which the literature is silent.
Quill: If I read it, I shall have read it. It may be the one book. It may be about drains. In either case I shall get up the next evening, and there will be no book that I have not read.
* [Read it, Professor. #quill-reads]
  Quill: Yes. It is what they are for. I have often told people so. #nod
* [Keep one unread. #quill-saves]
  Quill: A reserve collection. Of one. There is precedent, in wine. #nod
-
