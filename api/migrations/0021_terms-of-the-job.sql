ALTER TABLE "enquiries" ADD COLUMN "deliverables" jsonb;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "deliver_by" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "usage" jsonb;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "cancellation" jsonb;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "deliveries" jsonb;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "venue" text;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "buyer_phone" text;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "player_phone" text;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "owed" jsonb;--> statement-breakpoint
ALTER TABLE "enquiry_events" ADD COLUMN "detail" text;