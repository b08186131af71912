Luna: Nine times I set out to follow my heart, and nine times it brought me up this lane. I have worn a hole in a perfectly good wing. #fold
Luna: It is close now. I can see a smut on the glass.
Luna: When you have learnt clarity, and you will, I shall order one. If it is clear as water, I shall see the whole thing: what lamp, what night, and what becomes of me. I shall be like everybody else I know. Finished, and walking about.
Luna: But an odd thing has been happening. On the ninth night I turned the corner, and I did not know what would be there. My feelers stood straight up. It was only the pump. #dither
Luna: I have never been so interested in a pump.
{ knows("hazel-2"):
  Luna: The witch tells me that this is called dread, and that one can have too much of it.
}
Luna: So you may leave a little something in the glass. One grain would do. I should see nothing, and go on not knowing, with my heart in my mouth.
Luna: I cannot tell which you will do. Oh, there it goes again! #cheer
