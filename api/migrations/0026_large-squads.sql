ALTER TABLE "club_accounts" ADD COLUMN "join_key" text;--> statement-breakpoint
ALTER TABLE "club_accounts" ADD COLUMN "pays_for_joiners" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "squad_links" ADD COLUMN "requested_option" smallint;--> statement-breakpoint
ALTER TABLE "squad_links" ADD COLUMN "is_paid_for" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "squad_links" ADD COLUMN "groups" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "club_accounts" ADD CONSTRAINT "club_accounts_joinKey_unique" UNIQUE("join_key");