Quill: I am here about a bookmark. It came back inside “Drains of the Lower Valley”, volume two, last borrowed by P. Crake. #give
Quill: She has also left us a rasher, a stocking and, in the atlas, a live newt. We do not as a rule return them.
It is a strip torn from the middle of a page.
Two. Three flavors at the least. There are four hundred people on that green, and no two of them agree about soup. #letter
Quill: Note the margin. A second hand: younger, upright, has used a ruler. #nod
Which three? #letter
Quill: And beneath that, the first hand again.
Yes. #letter
Quill: It goes on like that down the whole edge. I make it eleven questions and no answers, in five different inks. It is the longest correspondence I know of between two people in one room.
{ knows("quill-2"):
  Quill: There is no fine. I am not at present in a position to be severe about overdue items. #dither
- else:
  Quill: The fine on the drains is fourpence. I have entered it as paid. She once sat up three nights with my mother. #quiet
}
