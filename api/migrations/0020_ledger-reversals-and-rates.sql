ALTER TABLE "ledger_entries" DROP CONSTRAINT "ledger_entries_enquiry_id_kind_pk";--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "vat_percent" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "site_fee_percent" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "is_paid_by_card" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "id" integer PRIMARY KEY NOT NULL GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1);--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "key" text;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "paid_at" timestamp (3) with time zone;--> statement-breakpoint
CREATE INDEX "ledger_entries_enquiry_id_index" ON "ledger_entries" USING btree ("enquiry_id");--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_entries_earned_once" ON "ledger_entries" USING btree ("enquiry_id","kind") WHERE "ledger_entries"."kind" not in ('paidToPlayer', 'paidToClub');--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_key_unique" UNIQUE("key");