Ottoline: I am on my way to inspect the puddle. I am not stopping. #fold
She stops.
{
- knows("won-1"):
  Ottoline: I have been over last week’s sums. They were correct. It was a great nuisance.
- knows("second-1") or knows("third-1"):
  Ottoline: Last week you were one card from troubling me. I know which, and I am not going to say.
- else:
  Ottoline: There will be a stool for you again. Do sit on it. It has begun to look reproachful.
}
Ottoline: The owl tells me that you are collecting waste paper. He did not mean to tell me. I stood near him until he did.
The strips are under the honey jar, a foot from her beak. She is looking very hard at the ceiling.
* [Move the jar. #pieces-shown]
  She reads them without touching them, twice.
  Ottoline: That is my ruler. I had forgotten that I was so polite. #quiet
  Ottoline: She has spelt “least” correctly. She must have been ill already. #droop
* [Leave it where it is. #pieces-kept]
  Ottoline: Quite right. I am the opposition. I should have thought less of you. #nod
  Ottoline: It is a good jar. One can very nearly read through it.
-
Ottoline: Mind your fire on the jetty. It is older than the Mayor.
