Somebody very tall has ducked under the lintel without looking at it.
Ottoline: Vane. Of Upper Tallow. I shall be beating you on Lantern Night, and I like to see people first. #bow
Ottoline: My scores are on the poster. I shall get them to the point. I find surprises untidy.
Ottoline: You have moved the salt. #fold
Ottoline: It does not matter. It was only ever there because the shelf above it drips.
She holds out one wing. A drop falls on it.
Ottoline: Does the third stair still creak? No reason. One takes an interest in stairs. #dither
The cat, who has not got up for anybody since you came, gets up, crosses the floor and sits on her foot.
Ottoline: I have never seen this animal before in my life. #refuse
Ottoline: Three potions, one counter. Do not spend everything on the first; beginners always do. I should hate to win because you were silly.
Ottoline: Get off, Bishop. #quiet
You had not known that the cat had a name.
