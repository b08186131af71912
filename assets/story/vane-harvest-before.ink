Ottoline: I do not dance. I have too much leg, and it arrives late. So I have had nothing to do this week but practise, and hear that the hedgehog has been talking. #fold
{ knows("won-2"):
  Ottoline: You beat me, so you may as well have it accurately.
- else:
  Ottoline: You had better have it accurately.
}
Ottoline: The recipe had five lines, and the fifth was blank. Every Eve she threw in whatever was in her pocket. One year it was a cough sweet. The flame smelt of it until March.
Ottoline: So I worked it out. It took me two winters. There is a best last ingredient, and I proved it, and I wrote it in, for her birthday.
Ottoline: In ink. #quiet
Ottoline: She read it, and said that it was perfectly right. Then she crossed it out. She was laughing so much that she had to sit on the coal.
Ottoline: I took hold of the page. So did she.
Ottoline: You will have noticed that you have no line four. I expect it will turn up. Good evening. #bow
