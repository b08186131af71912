Mayor: You’ll be the new keeper. Brock, Mayor. One key, one cauldron, one cat. Sign for the cat. #wave
Mayor: Mistress Crake left you the lot. I am to hand you this, and not hover. #give
You were the worst pupil I ever had for measuring, and the only one who asked what happens if you do it backwards. Have the shop. #letter
In four weeks somebody must brew the potion that lights the village flame. I have been at the recipe for forty years. It is nearly finished, and it is about the place somewhere. #letter
Pinned to the letter is the top strip of a page.
One. Fire it. It is for a fire. #letter
Mayor: She never could see paper without using it for something else. The rest will turn up. #nod
Mayor: It was a good funeral. She had left corrections for my speech. #quiet
Mayor: Well! That crate won’t unpack itself. Hers did, but we asked her to stop. #cheer
