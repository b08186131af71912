Bramble: She’s sleeping, thank you. I’ve left Hazel with her, and a list. #sip
Bramble: She’d got so small, dear. I went to plump the pillow and nearly plumped her. And about four in the morning she says, “Bram, do you want to know what I put in?”
Bramble: Fifty-one years. I said, “Not particularly.”
Bramble: It’s nothing. She doesn’t put anything in. It’s my jam. She’s been buying it off the church stall and changing the lid. #quiet
Bramble: Hers never set. Not once. It’s only that they taste mine first, and it gets their mouths ready.
Bramble: I’ve come first and second for half a century, and I could wring her neck, if there was enough of it. #stamp
Bramble: So we’re doing one jar between us, for the winter show. It’ll be her last, the doctor says. And she wants to put something in. Something of her own, just once. It’ll likely ruin it. Or there’s plain damson, like Mother’s, that she can stir and know it’s honest.
Bramble: Sweet and sharp and no more, or a third thing. I can’t think straight. You do it.
