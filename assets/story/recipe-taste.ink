Bramble: I’ve been down the back of my larder, dear, and I’ve brought you a jar of damson. It’s not for eating. It’s eleven years old. Look at the lid. #give
A circle has been cut from a page, and tied on with string.
Three. Plenty to taste. They will all have colds. #letter
Bramble: I’d run out of covers, and Perpetua said, “Here, have this, I’m not speaking to it.”
Bramble: That was the morning after the heron left. You could hear it from my gate, the night before. Only the one voice, mind. Perpetua never shouted. She laughed, which is a lot worse. #fold
Bramble: Then the door, and those great long legs going up the Tallow road in the rain with no coat.
Bramble: Four miles! And neither of them ever walked it. They’d stand six feet apart at every festival and talk to the judge. #refuse
{ knows("bramble-2"):
  Bramble: Fifty years I wasted being cross with my sister, but at least I did it over tea.
- else:
  Bramble: I’d never carry on like that. I speak to my sister every week, so that she knows I’m not forgiving her.
}
Bramble: I’ll want the string back.
