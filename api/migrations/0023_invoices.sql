CREATE TABLE "payment_claims" (
	"enquiry_id" integer NOT NULL,
	"payee" text NOT NULL,
	"said_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "payment_claims_enquiry_id_payee_pk" PRIMARY KEY("enquiry_id","payee")
);
--> statement-breakpoint
CREATE TABLE "booking_invoicing" (
	"enquiry_id" integer PRIMARY KEY NOT NULL,
	"order_number" text,
	"vat_number" text,
	"remind_at" timestamp (3) with time zone,
	"reminders_sent" smallint DEFAULT 0 NOT NULL,
	"erase_seller_at" timestamp (3) with time zone,
	"erase_buyer_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "invoice_details" (
	"tenant_id" integer PRIMARY KEY NOT NULL,
	"legal_name" text,
	"address" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invoice_series" (
	"seller_id" integer NOT NULL,
	"kind" text NOT NULL,
	"last_number" integer NOT NULL,
	CONSTRAINT "invoice_series_seller_id_kind_pk" PRIMARY KEY("seller_id","kind")
);
--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "invoices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"enquiry_id" integer NOT NULL,
	"seller_id" integer NOT NULL,
	"kind" text NOT NULL,
	"number" text NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone,
	"seller" jsonb,
	"buyer" jsonb,
	"job" jsonb NOT NULL,
	"reason" text,
	"fee_pence" integer NOT NULL,
	"travel_pence" integer NOT NULL,
	"vat_percent" smallint NOT NULL,
	"vat_pence" integer NOT NULL,
	CONSTRAINT "invoices_guid_unique" UNIQUE("guid"),
	CONSTRAINT "invoices_number_unique" UNIQUE("number")
);
--> statement-breakpoint
CREATE TABLE "share_notes" (
	"month" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "payment_claims" ADD CONSTRAINT "payment_claims_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_invoicing" ADD CONSTRAINT "booking_invoicing_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_details" ADD CONSTRAINT "invoice_details_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_enquiry_id_enquiries_id_fk" FOREIGN KEY ("enquiry_id") REFERENCES "public"."enquiries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "booking_invoicing_remind_at_index" ON "booking_invoicing" USING btree ("remind_at");--> statement-breakpoint
CREATE INDEX "booking_invoicing_erase_seller_at_index" ON "booking_invoicing" USING btree ("erase_seller_at");--> statement-breakpoint
CREATE INDEX "booking_invoicing_erase_buyer_at_index" ON "booking_invoicing" USING btree ("erase_buyer_at");--> statement-breakpoint
CREATE INDEX "invoices_enquiry_id_index" ON "invoices" USING btree ("enquiry_id");--> statement-breakpoint
CREATE FUNCTION "refuse_invoice_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'UPDATE' THEN
    IF to_jsonb(NEW) - 'seller' - 'buyer' = to_jsonb(OLD) - 'seller' - 'buyer'
      AND (NEW.seller IS NULL OR NEW.seller IS NOT DISTINCT FROM OLD.seller)
      AND (NEW.buyer IS NULL OR NEW.buyer IS NOT DISTINCT FROM OLD.buyer)
    THEN RETURN NEW; END IF;
  END IF;
  RAISE EXCEPTION 'An invoice never changes';
END $$;
--> statement-breakpoint
CREATE TRIGGER "invoice_is_frozen" BEFORE UPDATE ON "invoices"
  FOR EACH ROW EXECUTE FUNCTION "refuse_invoice_change"();
--> statement-breakpoint
CREATE TRIGGER "invoice_is_kept" BEFORE DELETE OR TRUNCATE ON "invoices"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_invoice_change"();
