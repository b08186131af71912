Russet: Halfway through the slot! It’s got a crease now, look, where the flap came down. That’s as good as a postmark. #cheer
Russet: So I took it home, to iron it. And I thought, I’ll just check the spelling. First time I’ve opened it since I licked it.
Russet: It’s awful. It’s got “orbs” in it. #droop
Russet: It’s not just that. It’s by somebody two years younger, who’d never spoken to her. It says she’s like a still pool. She’s not! She throws trays! She cheats at whist!
{ knows("sweetheart-russet"):
  Russet: And it’s from before you, of course. But it’s still in the bag, and I can’t have a thing in the bag.
- else:
  Russet: So do I like her? The tray one? Or have I just got used to the weight on that side?
}
{ knows("cinder-1"):
  Russet: Cinder says you can’t tell if a thing’s done by looking, you’ve got to stick something in it.
}
Russet: It’s deliver or return to sender. There’s no third box on the form.
Russet: I’ll want a philtre. They only work if it’s there already, don’t they? More spark than sugar, and I’ll go and say it. Otherwise I’ll sit down somewhere and let it go. I’ve not sat down since Easter. #nod
