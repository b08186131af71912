Luna: You will say, “Can I help you?” and I shall say, “No.” There. That has saved us both some time. #bow
Luna: You will drop a spoon on Friday. You will be happy here, though you will not notice until February. That jar is going to be a disappointment.
Luna: No charge. It comes off me like dust. #nod
Luna: People suppose that it must be thrilling. But imagine a village where everybody has already told you the joke. I have been to no surprise parties and eleven funerals, some of them years early.
Luna: There is one mercy, or I took it for one. I cannot see myself. When I look where I ought to be, there is a lamp.
Luna: That is all. A small, yellow, very lovely lamp. #quiet
Luna: You are about to recall what happens to moths and lamps. Yes. So did my mother.
Luna: It has been getting nearer since the autumn. I am not afraid, you understand. I have merely stopped buying green bananas. #fold
Luna: Now you will want to say something kind, and the kettle will boil instead.
The kettle boils.
