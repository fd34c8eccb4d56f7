/** What the demo's current players post. `{town}` is the writer's own. */
const CURRENT_LINES = [
  'Early alarm, frost on the car, first one through the gate. Worth it. #training',
  'What a noise you made today, {town}. We heard every one of you. #matchday',
  'Ninety pupils, one sports hall and the toughest questions I have faced all year. #community',
  'Eleven weeks since the operation, and I ran today. Slowly, but I ran. #comeback',
  'Not our day. No excuses, back to work on Monday. #matchday',
  'Cut the ribbon at a new bakery in {town} and was paid partly in sausage rolls. #localbusiness',
  'New personal best in the gym. The stairs at home are now out of bounds. #training',
  'Signed for another season. Could not imagine being anywhere else.',
  'Recorded a ninetieth birthday message for a fan who has not missed a home fixture since 1961. #community',
  'Under the lights tonight. Wrap up warm and bring your voice. #matchday',
  'Hill sprints: 12. Regrets: also 12. #training',
  'Half-term camp is full again. Waiting list is open for spring. #coaching #grassroots',
  'First start in eight months. Thank you to the physios who put up with me. #comeback #matchday',
  'A morning shooting photos for a bike shop. I have one pose and I used it 200 times. #localbusiness',
  'Recovery day: cold water, long walk, large lunch. #training',
  'Back at the club where I started, handing out medals to the under-nines. #grassroots',
  'Named captain this week. Phoned my first coach before anyone else.',
  'We raised enough on Sunday for a new minibus. {town}, you are brilliant. #charity #community',
  'Six hours on a coach for the best result of the season. #matchday',
  'The dull sessions in the rain are the ones that show up in May. #training',
  'I have a few free dates next month for school visits around {town}. #community',
  'Semi-final booked. Sleep now optional. #matchday',
  'Asked the juniors to teach me something for a change. Lost at everything. #coaching',
  'Proud to wear the name of a family firm from {town} this year. #localbusiness',
];

/** What its former players post. */
const FORMER_LINES = [
  'Eighteen holes with a firm of surveyors. They measured my drives, which was unkind. #golfday',
  'Found my first kit bag in the loft. It should have stayed there. #throwback',
  'Spoke to 200 apprentices about losing well. I had plenty of material. #speaking',
  'Twenty years ago today we won the one that nobody thought we could. #throwback',
  'Hosting the lounge on Saturday. Come and tell me how much better I used to be. #matchday',
  'Passed my coaching badge. More nervous than for any final. #coaching',
  'A charity fours in sideways rain, and a record total for the hospice. #golfday #charity',
  'Retiring was harder than I let on. If you are going through it, talk to someone. #community',
  'Opened a new showroom in {town}. Three people asked if I still play. Bless them. #localbusiness',
  'Reunion dinner last night. Every story has gained ten yards. #throwback',
  'Saturday mornings with the under-elevens are the best part of my week. #grassroots #coaching',
  'Recorded a podcast on what a dressing room can teach an office. Mostly: bring biscuits. #speaking',
  'Nearest the pin on the 7th. I will be mentioning this for some time. #golfday',
  'Surprised a season-ticket holder at her retirement do. We both cried. #community',
  'Walking 100 miles in March for the air ambulance. Knees have been informed. #charity',
  'After-dinner talk in {town} tonight. The chicken was good and so was the heckling. #speaking',
  'Watched a kid I coached at seven make a senior debut. Dusty in that stand. #grassroots',
  'Pulled the boots on for a veterans’ fundraiser. Normal walking resumes on Thursday. #charity',
  'A local garage asked me to front its advert. My mother thinks I have finally made it. #localbusiness',
  'Same ground, same smell of liniment, thirty years on. #throwback #matchday',
];

/** What its clubs post. */
const CLUB_LINES = [
  'Gates open at one, and under-twelves come in free. #matchday',
  'Our players’ bookings have paid for new floodlight bulbs. Thank you to every business involved. #localbusiness',
  'Junior sessions start again next week. No kit or experience needed. #grassroots',
  'Forty volunteers, sixty litres of paint, one very smart clubhouse. #community',
  'Teams of four wanted for our spring golf day, each with a former player. #golfday',
  'A record crowd, and the pies were gone by half past two. We will order more. #matchday',
  'From the archive: the squad that took us up. How many can you name? #throwback',
  'The food bank collection is at the main gate on Saturday. #charity #community',
  'Open training on Thursday evening. Come and meet the squad. #training',
  'Awards night tickets are on sale now.',
  'The ground staff have been here since five. The game is on. #matchday',
];

export const POST_LINES = { current: CURRENT_LINES, former: FORMER_LINES, club: CLUB_LINES };

export const COMMENT_LINES = [
  'Brilliant, well done.',
  'Love to see it.',
  'Count me in next time.',
  'This made my day.',
  'Class, as always.',
  'Keep them coming.',
  'Good on you.',
];
