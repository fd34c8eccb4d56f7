CREATE TABLE "launch_facts" (
	"name" text PRIMARY KEY NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"trial" jsonb
);
