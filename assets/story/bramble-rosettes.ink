Bramble: Stand still, I want to look at you. Hm. Perpetua said you were clever. She didn’t say you were peaky. Eat this. #give
It is bread and damson jam. It is the best thing that you have ever had in your mouth.
Bramble: Second-best, that is. Officially. Fifty-one years running. I’ve done the whole back bedroom in blue rosettes, and started on the stairs. #fold
Bramble: Same tree, dear. Same pan, we have it alternate weeks. Same mother showed us. And every year that judge has a spoon of mine, and shuts his eyes, and then he has a spoon of our Damaris’s, and he has to be helped to a chair.
Bramble: And she says, “Oh, surely not again.” In that hat. #stamp
Bramble: She puts something in. I’ve been through her bins. I’ve had the owl look up poisons. I hid in her copper one whole August, and all I heard was her humming.
Bramble: But I’m ninety, and she’s ninety-two, and it’s a matter of stamina now.
Bramble: You’ve left a crust.
