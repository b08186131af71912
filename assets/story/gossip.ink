It is raining, and three people who have bought nothing are standing near your fire.
Bramble: We’re not gossiping, dear, we’re drying. #sip
{
- knows("hazel-flies"):
  Finn: Sighted the witch off the church tower, Tuesday. Eyes shut, making four knots.
- knows("hazel-walks"):
  Finn: The witch has laid every hedge from here to the weir. Never saw anyone so pleased to be aground.
- else:
  Finn: The witch is still walking that broom about on a lead. Says it’s resting.
}
{
- knows("russet-speaks"):
  Bramble: And my letters come with flour on them now, and an hour late. I’ve said nothing. I’ve said it to everyone. #nod
- knows("russet-folds"):
  Bramble: And the post girl bought a loaf on Monday, like anybody. Walked in, paid, walked out. I nearly dropped my basket.
- else:
  Bramble: And that post girl’s worn a groove outside the bakery. Somebody will turn an ankle.
}
{
- knows("wisp-goes"):
  Luna: The mill will be very quiet, come spring. You will all go on saying good evening to it. #quiet
- knows("wisp-stays"):
  Luna: The mill will have a cake in it every birthday for ninety years. I have looked. Some are dreadful.
- else:
  Luna: The ghost will remember. It will be on a weekday.
}
Finn: And who takes the Eve? Come on, ma’am. There’s a shilling on it. #cheer
Luna: You will lose the shilling, Captain.
Finn: Aha! But which way did I bet?
Luna: There will be a hole in your pocket. #nod
Bramble: Perpetua never let us dry in here, you know. She’d have sold us something by now. I like it both ways.
