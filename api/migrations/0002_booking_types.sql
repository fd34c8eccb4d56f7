INSERT INTO "booking_types" ("order", "name", "is_remote", "description") VALUES
  (0, 'Social Media Posts', true, 'Promote a business to your followers'),
  (1, 'Appearances', false, 'Openings, launches and events'),
  (2, 'Golf Days', false, 'Play a round with clients or fans'),
  (3, 'Video Messages', true, 'Record a personal greeting or surprise'),
  (4, 'Public Speaking', false, 'Keynotes, panels and after-dinner talks'),
  (5, 'Brand Ambassador', true, 'Be the face of a campaign'),
  (6, 'Coaching Sessions', false, 'Run a clinic or a masterclass'),
  (7, 'Match-day Hospitality', false, 'Host guests at a fixture'),
  (8, 'Photo and Video Shoots', false, 'Feature in adverts and content'),
  (9, 'Podcasts and Interviews', true, 'Tell your story on air'),
  (10, 'School and Community Visits', false, 'Inspire young people near you'),
  (11, 'Charity Events', false, 'Help a cause to raise money');
