CREATE TABLE "card_bookings" (
	"enquiry_id" integer PRIMARY KEY NOT NULL,
	"pay_key" text NOT NULL,
	"site_fee_percent" smallint NOT NULL,
	"price_pence" integer NOT NULL,
	"club_pence" integer NOT NULL,
	"site_pence" integer NOT NULL,
	"settled_at" timestamp (3) with time zone,
	"recovers_loss" boolean DEFAULT false NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"remind_at" timestamp (3) with time zone,
	"checkout_id" text,
	"instruction" jsonb,
	"check_at" timestamp (3) with time zone,
	"held_since" timestamp (3) with time zone,
	CONSTRAINT "card_bookings_payKey_unique" UNIQUE("pay_key")
);
--> statement-breakpoint
CREATE TABLE "card_checkouts" (
	"id" text PRIMARY KEY NOT NULL,
	"enquiry_id" integer NOT NULL,
	"pence" integer NOT NULL,
	"url" text NOT NULL,
	"return_path" text NOT NULL,
	"is_open" boolean DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "card_movements" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "card_movements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"enquiry_id" integer NOT NULL,
	"kind" text NOT NULL,
	"pence" integer NOT NULL,
	"payee" text,
	"charge_id" text NOT NULL,
	"stripe_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "card_movements_stripeId_kind_unique" UNIQUE("stripe_id","kind")
);
--> statement-breakpoint
CREATE TABLE "payment_problems" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payment_problems_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"enquiry_id" integer,
	"payee" text,
	"pence" integer NOT NULL,
	"detail" text NOT NULL,
	"deadline" timestamp (3) with time zone,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "payment_problems_kind_subject_unique" UNIQUE("kind","subject")
);
--> statement-breakpoint
CREATE TABLE "payout_accounts" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"is_ready" boolean DEFAULT false NOT NULL,
	"details_submitted" boolean DEFAULT false NOT NULL,
	"payouts_enabled" boolean DEFAULT false NOT NULL,
	"requirements" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"requirements_due_at" timestamp (3) with time zone,
	"disabled_reason" text,
	"readings_started" integer DEFAULT 0 NOT NULL,
	"reading_applied" integer DEFAULT 0 NOT NULL,
	"read_at" timestamp (3) with time zone,
	CONSTRAINT "payout_accounts_accountId_unique" UNIQUE("account_id")
);
--> statement-breakpoint
CREATE TABLE "reconciliations" (
	"day" date PRIMARY KEY NOT NULL,
	"finished_at" timestamp (3) with time zone NOT NULL,
	"differences" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "card_bookings" ADD CONSTRAINT "card_bookings_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_checkouts" ADD CONSTRAINT "card_checkouts_enquiry_id_card_bookings_enquiry_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."card_bookings"("enquiry_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_movements" ADD CONSTRAINT "card_movements_enquiry_id_card_bookings_enquiry_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."card_bookings"("enquiry_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_problems" ADD CONSTRAINT "payment_problems_enquiry_id_card_bookings_enquiry_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."card_bookings"("enquiry_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_accounts" ADD CONSTRAINT "payout_accounts_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "card_bookings_remind_at_index" ON "card_bookings" USING btree ("remind_at");--> statement-breakpoint
CREATE INDEX "card_bookings_check_at_index" ON "card_bookings" USING btree ("check_at");--> statement-breakpoint
CREATE INDEX "card_bookings_held_since_index" ON "card_bookings" USING btree ("held_since");--> statement-breakpoint
CREATE INDEX "card_checkouts_enquiry_id_index" ON "card_checkouts" USING btree ("enquiry_id");--> statement-breakpoint
CREATE INDEX "card_movements_enquiry_id_index" ON "card_movements" USING btree ("enquiry_id");--> statement-breakpoint
CREATE INDEX "card_movements_charge_id_index" ON "card_movements" USING btree ("charge_id");--> statement-breakpoint
CREATE INDEX "card_movements_created_at_index" ON "card_movements" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "payment_problems_enquiry_id_index" ON "payment_problems" USING btree ("enquiry_id");--> statement-breakpoint
CREATE INDEX "payment_problems_open" ON "payment_problems" USING btree ("opened_at") WHERE "payment_problems"."closed_at" is null;--> statement-breakpoint
CREATE TRIGGER "card_movements_are_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "card_movements"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_ledger_change"();
