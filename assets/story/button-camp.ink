Button: I did all night! Until eight! Sir Tinsel was there by accident the whole time, behind a fern, with a flask. #cheer
Button: It’s quiet at the far end. The underneath hardly reaches. I thought a whole thought right to the end and nobody joined in.
Button: It was about beetles.
Button: Then I woke up and I’d had a bad dream, and nobody else had had it. So I had to have all of it. #droop
Button: The stump’s across the path, and the path’s stones, so there’s no underneath at all. There’s a room to let, with a knot hole. The woodlouse says I can have it now, or he’s got another one coming free next autumn.
Button: Mum says it’s up to me. She said it in her bright voice.
Button: Does courage keep? Because if it’s hot I’d have to drink it straight away, and go. But if it’s cold I could put it on the shelf, and know it was there. #dither
Button: You pick. You’re a shop.
