Mayor: Keeper, I come before you in a spirit of apology. I have had my other robe cleaned. #bow
Mayor: This was in the pocket. Mistress Crake gave it to me, to hand to you on your first morning. The minutes will show that it is morning. #give
You were the worst pupil I ever had for measuring, and the only one who asked what happens if you do it backwards. Have the shop. #letter
On Emberwick Eve somebody must brew the potion that lights the village flame. I have been at the recipe for forty years. It is nearly finished, and it is about the place somewhere. #letter
Brock will give you this late. Do not be hard on him. #letter
Pinned to the letter is the top strip of a page.
One. Fire it. It is for a fire. #letter
Mayor: Does she mention me? No, don’t say. #dither
Mayor: She never could see paper without using it for something else. The rest will turn up.
