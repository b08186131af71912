Wisp: Boo. #wave
Wisp: Sorry. I’ve been here since about three. I was waiting for a gap.
Wisp: I’m from the mill. I do the landing, mostly, and the cold patch on the stairs. It isn’t a very big haunting. Some people think it’s the window.
Wisp: You’re meant to have a reason, you see. The others all do. There’s a lady at Tallow who was walled up, she’s never at a loss. And they ask me what mine is, and I say, oh, it’s on the tip of my… #dither
Wisp: I know I was in the middle of something. I had my sleeves rolled up. They still are, look, if you get me against something dark.
Wisp: And I’d just thought, I mustn’t forget the… and then it was a hundred and forty years later and somebody was storing turnips in me. #droop
Wisp: Mistress Crake used to leave a jar open for me, to smell. A different one each night, in case it was that. We’d got as far as K.
Wisp: You don’t have to. Only if you were opening one anyway.
