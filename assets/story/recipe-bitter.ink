Russet: Special delivery, Upper Tallow, sign here! She’s had it back off me three times. Once she ran after me as far as the bridge. #wave
Russet: Weighed it herself, wrote the weight on, then put on double stamps. Can’t stop!
Inside the envelope is a sheet of card. Inside that is tissue paper. Inside that is the corner of a page, ironed.
Four. Leave some of the bitter in. It has been a whole year, and they will know if you pretend it was all nice. #letter
Below it a line of small, upright writing has been crossed out, so lightly that you could read it if you tried. The card has been folded to cover it.
Russet: There’s a slip as well. I didn’t stop, I’m just standing here fast. #dither
The slip says, “Found this. O. V.”
Russet: Found it! It’s been in a locket. I’ve seen her take it out to check it’s still cross.
{ knows("russet-3"):
  Russet: Eleven years. And I thought two was slow post. #quiet
- else:
  Russet: Fancy carrying one bit of paper about for years, and never handing it over. Who’d do that? Ha! Must dash. #refuse
}
