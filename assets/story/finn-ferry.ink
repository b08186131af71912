Finn: Ahoy the shop! Finn, master of the “Indomitable”, just in from the other side! #wave
Finn: Filthy passage. Wind backing north, a leaf across the bows, and Mrs Pennywort’s shopping shifted in the hold. I lashed myself to the tiller, and we raised the far bank in a little under nine seconds.
Finn: Nothing to the Horn, of course. Did I ever tell you how I rounded the Horn? Waves like chapels! We were so long going up one that the cook had a birthday. #cheer
Finn: And the Sargasso, where you get out and mow. And the Sea of Ices, where your words freeze, and you’ve to fry them to find out what the mate said. Seven seas, shipmate, and I’ve been sick in all of them!
Quill: Captain, I am glad to catch you. “A Boy’s Book of Voyages” is due again. That will be the two hundredth renewal. #bow
Finn: I check it for errors. #dither
Quill: Quite so. The Horn has come loose; I have glued it back in.
Finn: Aye. Well. It was like that when I rounded it.
