CREATE TABLE "quote_links" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"request_id" integer NOT NULL,
	"enquiry_id" integer NOT NULL,
	"tenant_id" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "request_digests" (
	"player_id" integer PRIMARY KEY NOT NULL,
	"is_wanted" boolean DEFAULT true NOT NULL,
	"is_due" boolean DEFAULT true NOT NULL,
	"sent_at" timestamp (3) with time zone,
	"last_request_id" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "request_players" (
	"request_id" integer NOT NULL,
	"player_id" integer NOT NULL,
	"is_named" boolean DEFAULT false NOT NULL,
	"is_nudged" boolean DEFAULT false NOT NULL,
	"is_passed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "request_players_request_id_player_id_pk" PRIMARY KEY("request_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "request_reports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "request_reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"request_id" integer NOT NULL,
	"reporter_id" integer,
	"reason" text NOT NULL,
	"details" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "request_spots" (
	"area" text NOT NULL,
	"ordinal" integer NOT NULL,
	"location" "point" NOT NULL,
	CONSTRAINT "request_spots_area_ordinal_pk" PRIMARY KEY("area","ordinal")
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "requests_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"brief_id" integer NOT NULL,
	"buyer_id" integer NOT NULL,
	"key" text NOT NULL,
	"fingerprint" text NOT NULL,
	"status" text NOT NULL,
	"audience" text NOT NULL,
	"club_id" integer,
	"sport" text,
	"sports" text[],
	"career" text,
	"category" text,
	"topic_id" integer NOT NULL,
	"topic" text NOT NULL,
	"place" text NOT NULL,
	"area" text,
	"brief" text NOT NULL,
	"extras" jsonb NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"weekdays" smallint[] NOT NULL,
	"time" text,
	"hours" double precision,
	"budget_pence" integer,
	"is_announced" boolean DEFAULT false NOT NULL,
	"has_offer" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "requests_guid_unique" UNIQUE("guid"),
	CONSTRAINT "requests_briefId_unique" UNIQUE("brief_id"),
	CONSTRAINT "requests_buyerId_key_unique" UNIQUE("buyer_id","key")
);
--> statement-breakpoint
ALTER TABLE "quote_links" ADD CONSTRAINT "quote_links_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quote_links" ADD CONSTRAINT "quote_links_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quote_links" ADD CONSTRAINT "quote_links_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "request_digests" ADD CONSTRAINT "request_digests_player_id_tenants_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "request_players" ADD CONSTRAINT "request_players_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "request_players" ADD CONSTRAINT "request_players_player_id_tenants_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "request_reports" ADD CONSTRAINT "request_reports_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "request_reports" ADD CONSTRAINT "request_reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_brief_id_briefs_id_fk" FOREIGN KEY ("brief_id") REFERENCES "public"."briefs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_buyer_id_tenants_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_club_id_tenants_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."tenants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_topic_id_booking_types_id_fk" FOREIGN KEY ("topic_id") REFERENCES "public"."booking_types"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "quote_links_request_id_index" ON "quote_links" USING btree ("request_id");--> statement-breakpoint
CREATE INDEX "quote_links_enquiry_id_index" ON "quote_links" USING btree ("enquiry_id");--> statement-breakpoint
CREATE INDEX "quote_links_tenant_id_index" ON "quote_links" USING btree ("tenant_id");--> statement-breakpoint
CREATE INDEX "quote_links_expires_at_index" ON "quote_links" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "request_digests_due" ON "request_digests" USING btree ("sent_at") WHERE "request_digests"."is_due" and "request_digests"."is_wanted";--> statement-breakpoint
CREATE INDEX "request_players_player_id_index" ON "request_players" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "request_reports_request_id_index" ON "request_reports" USING btree ("request_id");--> statement-breakpoint
CREATE INDEX "request_reports_reporter_id_index" ON "request_reports" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "request_spots_location_index" ON "request_spots" USING gist ("location");--> statement-breakpoint
CREATE INDEX "requests_buyer_id_id_index" ON "requests" USING btree ("buyer_id","id");--> statement-breakpoint
CREATE INDEX "requests_club_id_id_index" ON "requests" USING btree ("club_id","id");--> statement-breakpoint
CREATE INDEX "requests_topic_id_index" ON "requests" USING btree ("topic_id");--> statement-breakpoint
CREATE INDEX "requests_created_at_index" ON "requests" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "requests_open" ON "requests" USING btree ("id") WHERE "requests"."status" = 'Open';--> statement-breakpoint
CREATE INDEX "requests_open_by_area" ON "requests" USING btree ("area") WHERE "requests"."status" = 'Open' and "requests"."audience" = 'open';--> statement-breakpoint
CREATE INDEX "requests_expiring" ON "requests" USING btree ("expires_at") WHERE "requests"."status" = 'Open';--> statement-breakpoint
CREATE INDEX "requests_unanswered" ON "requests" USING btree ("id") WHERE "requests"."status" = 'Open' and not "requests"."has_offer";--> statement-breakpoint
CREATE INDEX "requests_unannounced" ON "requests" USING btree ("id") WHERE not "requests"."is_announced";