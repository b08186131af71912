Russet: Two for you, one for the cat, and a seed catalogue for Mistress Crake, I keep telling them. Can I put the bag down? Nine seconds. #wave
The bag falls over. Russet has everything back in it before it has finished falling, except for one envelope, gone soft as a duster.
Russet: That’s nothing. That’s in transit.
It is addressed to Miss Clemency Rudd, The Bakery.
Russet: It’s a local item. They can be tricky. There’s a step. #dither
Russet: Never lost one, you know! Six years! I got a postcard to Wisp that was sent in 1840. I’ve delivered to Marl, and he’s an address that moves.
Russet: It’s only that she opens the hatch at five, when it’s still dark, and it’s all gold in there, and she’s got flour in her eyebrows, and she says, “Anything for me?”
Russet: And I say no. #droop
Russet: Two years I’ve said no. It’s an offence, technically. Delaying the mail. I could get me sacked.
Russet: That’s nine. Thirty-one doors to go!
