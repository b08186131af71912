{ knows("button-moves"):
  Button: I’ve got a door! It’s mine! I’ve been shutting it! #cheer
  Button: I drank it on the kerb while it was still too hot, and went over all the stones, and I didn’t look back until the middle, and all three hundred and ninety-nine were leaning.
  Button: I had a leaf for tea three nights running and nobody said anything. It’s not as good as you’d think, nobody saying anything.
  Button: Mum waves every morning. She hasn’t got arms, so she has to start quite early. #wave
  Button: I can’t tell what she’s thinking now. So I went over and asked. And she told me, with words, and it took all afternoon, and there were bits I never got from underneath. She wanted to be a bracket fungus. On a ship. #quiet
  { knows("russet-1"):
    Button: Russet says I’m a whole new door on the round. I’m forty-one!
  }
  Button: I made you my house. It’s not to scale, it’s a bit bigger. #give
- else:
  Button: It’s on the shelf over my bit of the log. I look at it every night, and think, I could. And then I go to sleep really fast. #nod
  Button: A snail’s got the room. I saw him putting up curtains. I did mind. I minded all Tuesday, and everybody had to mind with me, because of underneath. #droop
  Button: But then they all knew what it was like. Wanting to see over there. They’d never had it before. And Not That Spot said, is it always like this, sort of itchy? And I said yes.
  Button: So I’m taking eleven of them camping. I’m the leader, because I’ve been. I’ve got a whistle! #cheer
  Button: And it rained, and there’s a four hundred and first. She’s called Hem. She’s so small. Somebody’s got to tell her about stumps.
  { knows("hazel-2"):
    Button: Hazel says later is a perfectly good time to do things.
  }
  Button: This is our spare tent. You can come, but only your finger. #give
}
